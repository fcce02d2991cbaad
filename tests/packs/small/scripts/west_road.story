// After Sishui Gate: a different fight for each answer to the choice.

function main();
  if(@pursued_dong_zhuo == 1);
    Call.pursuit();
  else;
    Call.night_at_the_gate();
  endif;
  // Whoever missed him at Changshe meets him here.
  if(@spared_captives == 0);
    RPGTalk.set(shi_huan, 0, The Turbans dragged me past you at Changshe. I got loose in the end. Have you room for a bow?);
    RPGMember.add(shi_huan);
  endif;
  if(@yingchuan_grateful == 1);
    RPGTalk.set(xi_zhicai, 0, Carters from Yingchuan, who remember you, say that Xu Rong has left the main column. Nobody saw where he went.);
  endif;
endfunction;

function pursuit();
  RPGMessageBox.show(The west road, before dawn. Dong Zhuo's rearguard has stopped to loot a village.);
  RPGTalk.set(yue_jin, 2, They have not even posted a sentry. Go straight in, and I will cut their horses loose.);
  RPGBattle.start(rearguard);
  if(@OutcomeBattle == 1);
    RPGTalk.set(cao_cao, 1, Give the villagers back what is theirs. We keep what was Dong Zhuo's.);
  else;
    RPGTalk.set(cao_cao, 3, Tired men against fresh horses. Sound the recall.);
  endif;
endfunction;

function night_at_the_gate();
  RPGMessageBox.show(Sishui Gate, at midnight. Some of the garrison have crept back for the baggage.);
  RPGTalk.set(dian_wei, 2, Thieves at the carts! I will hold the door if you clear the yard.);
  RPGBattle.start(looters);
  if(@OutcomeBattle == 1);
    RPGTalk.set(cao_cao, 0, They risked their necks for one small box. Keep that seal out of sight.);
  else;
    RPGTalk.set(cao_cao, 3, Let them have the silver. They missed the only thing that mattered.);
  endif;
endfunction;
