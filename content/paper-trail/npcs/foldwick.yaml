vellum:
  name: Postmistress Vellum
  proper: true
  sprite: vellum
  dialogue:
    - if: [{ flag: quill-freed }]
      say: Those spectacles are Old Parch's. He lives in Pulp Wood, and he kept the keep's keys once.
    - say: East, Pip! And touch every red postbox on the way. If you are knocked flat, that is where we will deliver you.

scrap:
  name: Scrap
  proper: true
  sprite: scrap
  behavior: [{ wander: { range: 3 } }]
  dialogue:
    - if: [{ not: [{ flag: met-scrap }] }]
      say: I saw a crane get dragged into the Old Mill! Here, take my cracker. I am not allowed to have it.
      do: [{ give: cracker }, { flag: met-scrap }]
    - say: Shake bushes and hammer cracked boxes. That is how I got all my money.

memo:
  name: Memo
  proper: true
  sprite: memo
  dialogue:
    - if: [night]
      say: There are more of them about after dark. Doily has beds, if you would sooner wait for the sun.
    - say: Note to self. Hammer what has spikes, and jump on what has wings. Never the other way round.

ream:
  name: Mr. Ream
  proper: true
  sprite: ream
  dialogue: [Finest goods in Foldwick! Badges do nothing in a bag. Open your inventory and put them on.]
  trades:
    - { costs: { coins: 4 }, gives: [jam-tart], repeat: true }
    - { costs: { coins: 4 }, gives: [tea], repeat: true }
    - { costs: { coins: 6 }, gives: [cracker], repeat: true }
    - { costs: { coins: 9 }, gives: [confetti], repeat: true }
    - if: [{ not: [{ carries: heavy-hand }] }]
      costs: { coins: 40 }
      gives: [heavy-hand]

doily:
  name: Doily
  proper: true
  sprite: doily
  dialogue:
    - say: You look creased, dear. A night under a heavy book will press that right out. Three Kamas.
      choices:
        - text: Yes, please.
          if: [{ stat: { name: coins, min: 3, who: hero } }]
          do: [{ change: { stat: coins, by: -3, to: hero } }, { scene: a-good-sleep }]
