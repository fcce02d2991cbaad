// After Yingchuan: the night attack that lifts the siege of Changshe.

function main();
  RPGMessageBox.show(Changshe, that night. Bo Cai has pitched his camp in the dry grass below the walls.);
  RPGTalk.set(huangfu_song, 0, The wind is rising. When you see torches on the wall, close the east road.);
  RPGTalk.set(xiahou_dun, 2, The whole plain is alight! Here they come, and that is Bo Cai in front.);
  RPGBattle.start(east_road);
  if(@OutcomeBattle == 1);
    Call.captives();
  else;
    RPGTalk.set(cao_cao, 3, They went straight through us. The fire has won this battle, and we have not.);
    RPGMessageBox.show(The siege is lifted, but the rebels carry their prisoners off with them.);
  endif;
endfunction;

function captives();
  RPGTalk.set(huangfu_song, 0, Well held. The law for rebels is death, Commandant. Those you took are your affair.);
  RPGTalk.set(cao_cao, 0, Dead men plant nothing. Take their scarves and give them seed.);
  Var.set(spared_captives, 1);
  RPGTalk.set(shi_huan, 1, I have been tied to their cart for nine days. Lend me a bow and I will work off the debt.);
  RPGMember.add(shi_huan);
endfunction;
