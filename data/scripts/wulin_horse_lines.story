// After the fire: the horses that are saved here remount a troop on the Huarong road.

function main();
  RPGMessageBox.show(Behind Wulin, before dawn. Wu raiders have reached the horse lines first.);
  RPGTalk.set(zhang_liao, 2, They are cutting the tethers. If we want to ride to Jiangling, it has to be now.);
  RPGBattle.start(horse_lines);
  if(@OutcomeBattle == 1);
    Var.set(wulin_horses_saved, 1);
    RPGTalk.set(xu_chu, 0, Sixty horses. Some of them are singed.);
    RPGTalk.set(cao_cao, 0, So am I. Mount the guard, and hitch the rest to a wagon for the sick.);
  else;
    RPGTalk.set(cao_cao, 3, Let them go. The guard will walk, and the mules can draw the sick.);
  endif;
endfunction;
