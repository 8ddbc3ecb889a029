# Walk into a character to talk. A talk opens with the first line whose conditions hold.
hermit:
  glyph: H
  color: "#8ed8f0"
  icon: cowled
  trades:
    - { takes: [lost-book], gives: [iron-key], do: [{ flag: book-returned }] }
  dialogue:
    - { if: [{ flag: book-returned }], say: That key opens the east hall. Mind the sentry. }
    - say: I left my book in the cellar, to the south. Bring it, and the key is yours.
