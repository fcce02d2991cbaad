// Beyond the wall: whether Tadun is warned before White Wolf Mountain.

function main();
  RPGMessageBox.show(Pinggang, at dusk. On a ridge ahead stands a stack of brushwood, with five ponies tied beside it.);
  RPGTalk.set(tian_chou, 2, If that is lit, Tadun will have his outriders in the saddle a day before we reach him.);
  RPGTalk.set(guo_jia, 0, Send few, and send the best. An army makes too much noise climbing.);
  RPGBattle.start(beacon);
  if(@OutcomeBattle == 1);
    RPGTalk.set(cao_cao, 1, Bring the wood down with you. Guo Jia is cold.);
  else;
    Var.set(tadun_warned, 1);
    RPGMessageBox.show(The beacon flares. Far to the east, another answers it.);
    RPGTalk.set(cao_cao, 3, Then there is no more need to whisper. March.);
  endif;
endfunction;
