verger:
  description: He stayed at his post when it sank.
  glyph: V
  color: "#8ed8f0"
  icon: beard
  dialogue:
    - { if: [{ carries: dawn-bell }], say: "You have it! Drop it on the gold star, {hero.name}." }
    - say: That star is where the Dawn Bell hung. The Abbot has it now, fifteen floors down.
      choices:
        - { text: How do I stay alive?, goto: wounds }
        - { text: Is anything down there worth having?, goto: finds }
        - I will bring it back.
    - id: wounds
      say: Wounds close with time, but time costs bread. Fight in doorways, and never on straw.
    - id: finds
      say: >-
        Plenty, and one piece in five is cursed and will not come off. The chandler buys what you
        can spare. There are bees behind the fifth floor, if you like honey.

# A character with trades is a shop. Each floor's chandler has a stock of her own.
chandler:
  description: Forty days of night have been very good for business.
  glyph: C
  color: "#ffd166"
  icon: candle-holder
  trades:
    - { gives: [loaf], costs: { gold: item.price }, repeat: true }
    - { gives: [cordial], costs: { gold: item.price }, repeat: true }
    - { gives: [scroll-of-honing], costs: { gold: item.price } }
    - { gives: [scroll-of-warding], costs: { gold: item.price } }
    - { gives: [scroll-of-pardon], costs: { gold: item.price } }
    - { gives: [mail-shirt], costs: { gold: item.price } }
    - { gives: [wand-of-thunder], costs: { gold: item.price } }
    - name: your pack identified
      costs: { gold: 25 }
      do: [identify]
      repeat: true
    - buys:
        - bread-knife
        - cudgel
        - sword
        - flail
        - bell-hammer
        - saints-blade
        - habit
        - leather-apron
        - mail-shirt
        - bronze-plate
        - ring-of-vigor
        - ring-of-haste
      costs: { gold: -item.price / 3 } # below 0, it is paid to the hero
      repeat: true
