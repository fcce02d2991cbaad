// After Guandu: captured banners delay the relief of Wuchao.

function main();
  RPGMessageBox.show(Behind Yuan Shao's lines, at dusk. Han Meng is bringing up a convoy, and has not troubled with scouts.);
  RPGTalk.set(shi_huan, 0, Every cart has a new banner on it. Xu Huang wants the carts burned, but it seems a pity about the banners.);
  RPGBattle.start(convoy);
  if(@OutcomeBattle == 1);
    Var.set(yuan_banners_taken, 1);
    RPGTalk.set(xu_huang, 1, The grain is ash. We have forty banners, and as many coats as were not bled on.);
  else;
    RPGTalk.set(xu_huang, 3, He has got away, and every picket on that road will be awake for a month.);
  endif;
  RPGMessageBox.show(That night Xu You, who has advised Yuan Shao for ten years, walks into the camp. Cao Cao runs out to him barefoot.);
  RPGTalk.set(cao_cao, 1, He asked how much grain we had. I said a year, then six months, and he started for the door. So I told him, and he told me about Wuchao.);
  if(@yuan_banners_taken == 1);
    RPGTalk.set(jia_xu, 0, I believe him. Go tomorrow night, under those banners, and be rude to the sentries as a friend would.);
  else;
    RPGTalk.set(jia_xu, 0, I believe him. Go tomorrow night, and go quickly. You will be seen.);
  endif;
endfunction;
