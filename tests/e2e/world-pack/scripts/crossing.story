function main();
  RPGMessageBox.show(Dusk falls on the <b>river</b>.);
  RPGTalk.set(captain, 2, Pirates, and only two of them!);
  RPGBattle.start(pirates);
  if(@OutcomeBattle == 1);
    RPGMember.add(ferryman);
  endif;
endfunction;
