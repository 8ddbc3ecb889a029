gate: { on: [open], wave: triangle, notes: [392, 587], length: 0.16, volume: 40% }
shut: { on: [refuse], wave: triangle, notes: [147, 131], length: 0.16, volume: 40% }
next-room: { on: [arrive], wave: sine, notes: [523, 659, 784, 1047], length: 0.4, volume: 40% }
foghorn: { on: [win], wave: triangle, notes: [392, 523, 659, 784, 659, 784, 1047], length: 1.2 }
