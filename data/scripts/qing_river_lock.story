// After Longcou: whether the barges reach Nanpi with their guard of crossbowmen.

function main();
  RPGMessageBox.show(The Qing river, on the first night of frost. Raiders have seized the lock below the grain barges.);
  RPGTalk.set(li_dian, 2, If I land the crossbowmen to clear it, they will have to stay and hold it. I would rather keep them aboard.);
  if(@yuan_shao_mourned == 1);
    RPGTalk.set(cheng_yu, 0, The lock keeper served Yuan Shao. He sends word that there are only five of them worth counting.);
  endif;
  RPGTalk.set(cao_cao, 0, Keep them. I have officers here with nothing to do but complain of the cold.);
  RPGBattle.start(lock);
  if(@OutcomeBattle == 1);
    Var.set(qing_lock_cleared, 1);
    RPGTalk.set(li_dian, 1, The gates are open. The barges go on to Nanpi with every crossbow aboard.);
  else;
    RPGTalk.set(cao_cao, 3, Land your men, then. We shall have to guard the barges ourselves.);
  endif;
endfunction;
