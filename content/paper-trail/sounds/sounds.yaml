hop: { on: [jump], wave: triangle, notes: [300], slide: 2.2, length: 0.14 }
swish: { on: [swing, miss], wave: noise, notes: [2500], slide: 2.5, length: 0.12, volume: 25% }
thwack: { on: [hit], wave: noise, notes: [1800], slide: 0.3, length: 0.13, volume: 70% }
ouch: { on: [hurt], notes: [260, 180], slide: 0.7, length: 0.2 }
rustle: { on: [open, defeat], wave: noise, notes: [5000, 3000, 6000], length: 0.3, volume: 40% }
clink: { on: [coin], wave: sine, notes: [1175, 1568], length: 0.16 }
found: { on: [pickup, trade], wave: triangle, notes: [587, 740, 880, 1175], length: 0.32 }
mend: { on: [heal, use, checkpoint], wave: sine, notes: [523, 659, 784], slide: 1.06, length: 0.36 }
chatter: { on: [talk], wave: triangle, notes: [420, 520, 460], length: 0.13, volume: 35% }
nope: { on: [refuse], notes: [150, 130], length: 0.16, volume: 35% }
curtain-up: { on: [battle], wave: saw, notes: [220, 262, 311, 370, 440], length: 0.42, volume: 35% }
sparkle: { on: [timed], wave: sine, notes: [1319, 1760, 2093], length: 0.2 }
hurrah: { on: [victory], wave: triangle, notes: [523, 659, 587, 784, 784], length: 0.6 }
fanfare: { on: [levelUp, win], notes: [392, 494, 587, 784, 740, 784, 988], length: 1, volume: 30% }
flop: { on: [lose], wave: triangle, notes: [392, 330, 262, 196], slide: 0.92, length: 0.9 }
