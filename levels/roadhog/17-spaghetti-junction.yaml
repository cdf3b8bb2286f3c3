game: roadhog
name: Spaghetti junction
author: Coverdisc
speed: 2.5
sky: day
map: |
  ................
  ..CCC........A..
  ...CCC..........
  ...........CC...
  ................
  ................
  T...............
  EE|E|E|EE|E|E|E|
  Er+-+-+7E|E|EL7|
  E||EL-++-+-+7E||
  EL+-7EL+-+-J|r+J
  S-JEOEEL-JEEWFOE
script:
  - when: start
    do:
      - say: Follow each tunnel with your eye before you take it. Most of them end badly.
