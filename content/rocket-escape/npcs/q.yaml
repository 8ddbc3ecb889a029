q:
  name: Q
  proper: true
  description: Kidnapped for his genius, and delighted with the workshop.
  glyph: Q
  color: "#8ed8f0"
  icon: lab-coat
  behavior: [wander]
  trades:
    - takes: [rocket-plans]
      gives: [rocket-body]
      do: [{ flag: body-built }, { say: "One rocket body. The pointed end goes up." }]
  # A talk opens with the first line whose conditions hold, so the story's end comes first.
  dialogue:
    - if: [{ flag: body-built }]
      say: Put the body and the engine down on the pad, north of the great hall. I'll catch up.
    - if: [{ carries: rocket-plans }]
      say: The plans! Trade them to me, and you shall have your rocket body.
    - id: hello
      say: There you are. Bring me the rocket plans, and I can build you the body.
      choices:
        - { text: Where are the plans?, goto: plans }
        - { text: And the engine?, goto: engine }
        - { text: How do I get to the launch pad?, goto: pad }
        - text: Any gadgets for me?
          if: [once]
          do: [{ give: exploding-pen }]
          goto: gadget
        - I'll be back.
    - id: plans
      say: In the archive, to the northwest. The guards keep its key in their barracks.
      choices: [{ text: One more thing., goto: hello }, I'm on my way.]
    - id: engine
      say: The Doctor has it in his laboratory, to the northeast. His ninjas mind the key.
      choices: [{ text: One more thing., goto: hello }, I'm on my way.]
    - id: pad
      say: Some goon dropped the silo key in the grotto, south of the dojo. Mind the reeds.
      choices: [{ text: One more thing., goto: hello }, I'm on my way.]
    - { id: gadget, say: "A pen. Throw it a long way, and never sign anything with it." }
