parch:
  name: Old Parch
  proper: true
  sprite: parch
  dialogue:
    - if: [{ carries: keep-key }]
      say: The Count sharpens himself before his worst cut. When he gleams, defend!
    - if: [{ carries: spectacles }]
      say: My spectacles! Why, you are not a hedge at all. Take the key to the keep, and some of my soup.
      do: [{ take: spectacles }, { give: keep-key }, { heal: { amount: 99, to: hero } }]
    - say: I have the keep's key here somewhere, but I cannot see a thing. That blot in the Old Mill took my spectacles.

ream-abroad:
  extends: ream
  name: Mr. Ream
  dialogue: [I came in with the packing. Last chance to shop before the Count!]

caged-quill: { name: Quill, proper: true, sprite: quill, dialogue: [Help!] }
miller-talking: { name: the Miller, proper: true, sprite: miller }
snip-talking: { name: Count Snip, proper: true, sprite: snip }
