version: 1
id: contraptions
title: Contraptions
author: Coverdisc
intro: |
  Keys, lava, pistons, a flying saucer and a dragon: ten roads and four mazes, each with a trick of its own.
  The games know none of these tricks. Each is a few lines of script, so open any level in the editor and see how it works.
ending: |
  Every contraption has been beaten, and the dragon is still asleep.
  Now build one of your own, and hand it to a friend.
cover: |
  1111111111111111111111111111111111111111111111
  111111111000111111111g1111111111g1111111111111
  111g11110lll0111111111111111111111111111111111
  111110110lll0110111111110001111111111100111g11
  11110l00lllll00l01111110mmm011111111107i001111
  1110lllllllllllll011110mmmmm00000011107iii0001
  s10llllluuuuulllll01s10mm0mmmmmmmm01s07iiiiii0
  sss0llluuuuuuulll0ssss0mmmmm000m0m0ss07iii000s
  sss0lluuullluuull0sssss0mmm0ss0m0m0ss07i00ssss
  s00lluuullllluuull00ss00000ssss0s0sss070ssssss
  0lllluullltllluullll00iii00ssssss000s070ss000s
  0lllluulltttlluulll0i0iii0i0ssss07dh00dh00hdd0
  0lllluullltllluull0iiiiiiiii0sss07dd00dd00hdd0
  r00lluuullllluuul0iiiiiiiiiii0rs07hh00dh00dhd0
  rrr0lluuullluuull00iiijjjiii00rr07hhdddddhdhd0
  rrr0llluuuuuuull0iiiijjejjiiii0r07dddddddddhd0
  rr0llllluuuuulll0iiiijeeejiiii0r07dhhddddmmdd0
  rrr0llllllllllll0iiiijjejjiiii0r07dddddddmmdd0
  rrrr0l00lllll00l000iiijjjiii00rr07hdddhddmmdd0
  rrrrr0rr0lll0rr0r0iiiiiiiiiii0rr07ddddddddddd0
  crcrcrcr0lll0rcrcr0iiiiiiiii0rcr07dddttdddddd0
  ccccccccc000ccccccc0i0iii0i0cccc07hdttttddddd0
  cccccccccccccccccccc00iii00ccccc07dttttttdhdd0
  cccccccccccccccccccccc000ccccccc07dttttttdddd0
  ccccc00000cccccdddddddddddddddddd7dttmtttdhdd0
  fcfc0iiiii0cfcfdhhhhhhhhhhhhhhhhhhhttmtttdddd0
  fff00iiqqi00fffdhhhhgghhgghhgghhghhttttttdddd0
  ff0iiiiiiiim0ffdhhhhhhhhhhhhhhhhhhhttttttdhhd0
  ff0iiiiiiiii0ffdhghhhhhhhhhhhhhhhhhttttttddhh0
  dd0i00iii00i0dddhghhnnnnnnnnnnnnnnnnnnnnnnnnnn
  hhh000000000hhhhhhhhoooooooooooooooooooooooooo
  hgghhgghhgghhgghhhhhoooooooooooooooooooooooooo
  hhhhhhhhhhhhhhhhhhhhoooooooooooooooooooooooooo
  hhhhhhhhhhhhhhhhhhhhoooooooooooooooooooooooooo
  pppppppppppppppppppppppppppppppppppppppppppppp
