// After Puyang: the barges decide how many reapers can fight at Dingtao.

function main();
  RPGMessageBox.show(The Ji river, in autumn. Locusts have ended the campaign, and both armies are boiling their harness.);
  RPGTalk.set(li_dian, 0, Lü Bu has bought four barges of millet downstream. They tie up at my uncle's old wharf tonight.);
  RPGTalk.set(cheng_yu, 0, Take them. Otherwise I shall have to find rations in my own way, and you will not want to ask what they are.);
  RPGBattle.start(barges);
  if(@OutcomeBattle == 1);
    Var.set(grain_barges_taken, 1);
    RPGTalk.set(cao_cao, 1, Feed the bowmen first. I shall want them able to draw in the spring.);
  else;
    RPGTalk.set(cao_cao, 3, They have cut the ropes. Send the bowmen home for the winter. Cheng Yu, I am not asking.);
  endif;
endfunction;
