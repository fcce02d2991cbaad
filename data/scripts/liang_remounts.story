// After Weinan: without this herd, Ma Chao's reserve is on foot in the Jing valley.

function main();
  RPGMessageBox.show(West of Weinan, at dusk. Ma Chao's spare horses are being driven after him.);
  if(@han_sui_turned == 1);
    RPGTalk.set(jia_xu, 0, Han Sui has let slip where they will be watered. He says that he may as well be hanged for something.);
  else;
    RPGTalk.set(jia_xu, 0, Three thousand horses raise a dust that even I can follow.);
  endif;
  RPGBattle.start(herd_guard);
  if(@OutcomeBattle == 1);
    Var.set(liang_herd_taken, 1);
    RPGTalk.set(xiahou_yuan, 1, I will have the best of these, and be in Anding before he has his boots off.);
  else;
    RPGTalk.set(cao_cao, 3, Then he will have fresh horses when we find him. Remember that, Miaocai, and wait for the infantry.);
  endif;
endfunction;
