// After Xingyang: the new levies mutiny on the march north.

function main();
  RPGMessageBox.show(Longkang, some weeks later. The recruits raised in the south have heard what happened at Xingyang.);
  RPGTalk.set(cao_hong, 4, Wake up, cousin! They have set fire to your tent.);
  if(@regrouped_after_sishui == 1);
    RPGTalk.set(dian_wei, 2, I will keep the crowd back, my lord. The ringleaders are yours.);
  elseif(@pursued_dong_zhuo == 1);
    RPGTalk.set(yue_jin, 2, The ringleaders are by the horse lines. Break them and the rest will run.);
  endif;
  RPGBattle.start(mutiny);
  if(@OutcomeBattle != 1);
    RPGTalk.set(cao_cao, 3, Two armies lost in one spring. Well, I know how to raise a third.);
  elseif(@spared_captives == 1);
    RPGTalk.set(xiahou_dun, 0, Five hundred stood by us. Some of them wore yellow at Changshe.);
    RPGTalk.set(cao_cao, 1, Then that seed has come up at last. Five hundred will do to begin with.);
  else;
    RPGTalk.set(cao_cao, 0, Five hundred stayed, out of four thousand. At least I know which five hundred.);
  endif;
endfunction;
