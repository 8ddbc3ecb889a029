a-missing-page:
  do:
    - flag: sent-off
    - say: { text: It is the morning of the Story Fair in Foldwick., narrated: true }
    - walk: { who: vellum, by: -3 }
    - say:
        speaker: vellum
        text: Pip! Count Snip has cut the last page out of our story. Without it, nothing here can ever end. Not even Monday!
    - say:
        speaker: vellum
        text: He left a trail of scraps all the way to Cardboard Keep. You are my best courier. Go and collect that page.
    - walk: { who: vellum, by: 3 }

a-good-sleep:
  do:
    - fade: out
    - heal: { amount: 99, to: hero }
    - heal: { amount: 99, to: friends }
    - change: { stat: fp, by: 99, to: hero }
    - time: day
    - wait: 0.8
    - fade: in
    - say: { speaker: doily, text: There. Flat as new! }

the-miller:
  do:
    - say: { speaker: caged-quill, text: Help! He wants to unfold me and use me as a napkin! }
    - walk: { who: miller-talking, by: -1 }
    - say: { speaker: miller-talking, text: Another napkin. How thoughtful. }
    - battle: [miller, crumple]
    - fade: out
    - flag: quill-freed
    - join: quill
    - heal: { amount: 99, to: hero }
    - fade: in
    - say:
        speaker: caged-quill
        text: Thank you! I am Quill, and I am coming along. Look, he dropped a pair of spectacles.
    - give: spectacles

the-last-page:
  do:
    - walk: { by: 4 }
    - say: { speaker: snip-talking, text: A courier. Have you come to beg for your little ending? }
    - say: { speaker: caged-quill, text: We have come to collect it. Sign here. }
    - say:
        speaker: snip-talking
        text: Every story I ever loved has stopped. So I shall cut them all short of it, starting with yours!
    - battle: [snip]
    - say: { speaker: snip-talking, text: 'Blunted! Take it, then. But what am I to do when it is over?' }
    - say: { speaker: caged-quill, text: Start another one. We have a whole library. }
    - fade: { way: out, seconds: 1.2 }
    - win
