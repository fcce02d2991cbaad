// After Gan Ning's raid: winning at the boathouse leaves Wu fewer fire rafts for the crossing.

function main();
  RPGMessageBox.show(Before dawn. A trail of wet goose feathers leads upstream, to a boathouse that is on nobody's map.);
  RPGTalk.set(jia_xu, 0, Rafts, piled with brushwood. They are meant for the bridges that we have not built yet.);
  RPGTalk.set(zhang_liao, 2, He called on us. It would be rude not to return the visit.);
  RPGBattle.start(boathouse);
  if(@OutcomeBattle == 1);
    Var.set(ruxu_rafts_sunk, 1);
    RPGTalk.set(cao_cao, 1, Sink the rafts and leave the feathers on the door. They have others below the island, but none up here.);
  else;
    RPGTalk.set(cao_cao, 3, They were awake, which is more than we were. Tell the bridge builders to expect fire.);
  endif;
endfunction;
