// After Cao Cao's death: taking the couriers gives away the ambush at the altar.

function main();
  RPGMessageBox.show(The road to Ye. Cao Zhang has ridden in from Chang'an, a day too late.);
  RPGTalk.set(cao_zhang, 3, Where is my father's seal? I only ask. Some gentlemen have been asking me.);
  RPGTalk.set(jia_xu, 0, It is not a thing that you should ask about. But I should like to meet the gentlemen.);
  RPGTalk.set(xiahou_dun, 2, They are at the post house, saddling up. I have one more errand in me.);
  RPGBattle.start(couriers);
  if(@OutcomeBattle == 1);
    Var.set(altar_plot_known, 1);
    RPGTalk.set(cao_pi, 1, A list of names, and a drawing of an altar with the oil jars marked. Have the jars filled with water, and put them back.);
  else;
    RPGTalk.set(cao_pi, 3, Gone, and their letters with them. We shall find out what they meant to do when they do it.);
  endif;
endfunction;
