// After the raid.
function crossing();
  RPGBattle.start(pirates);
  if(@OutcomeBattle!=1); RPGTalk.set(captain,0,Fall back, all of you!);
  else; Var.set(ferry,3); RPGMember.add(pilot); endif;
endfunction;
function main(); if(@ferry<1); Call.crossing(); endif; endfunction;
