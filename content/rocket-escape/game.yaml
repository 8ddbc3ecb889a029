# A quest on a drawn map: three keys, two halves of a rocket, and one way out.
format: 1
title: Rocket Escape
description: Doctor Maybe has locked you inside his volcano. The only way out is up.
intro: >-
  You wake in a cell under Doctor Maybe's volcano. To get out, put a rocket body and a rocket
  engine down on his launch pad. Your old friend Q is somewhere to the east. First, that lever.
ending: >-
  Q tightens the last bolt and squeezes in behind you. The engine coughs, thinks it over, and
  roars. Far below, a small figure shakes his fist. Will he be back? Maybe.

hero:
  name: Agent
  icon: spy
  hp: 42
  damage: 1d4+1
  accuracy: 90%
  sight: 9

levels:
  - { id: volcano, name: the Volcano, map: maps/volcano.tmx }

difficulties:
  easy:
    hero.hp: { plus: 15 }
    statuses.stunned.duration: 1
  normal: {}
  hard: # the map also has a goon who is there only on hard
    monsters.grunt.hp: { times: 1.5 } # the goons and the Doctor follow

# Any of the words that players read can be replaced.
text:
  dungeonLevel: Rocket Escape
  floorsCleared: Get a body and an engine to the pad.
  saveSummary: Turn {turn} · {difficulty}
  monsterDies: The {target} is knocked out.
  endSummary: "{name} has filed a report. Turns taken: {turn}."
