function main();
  RPGMessageBox.show(The ford is open.);
endfunction;
