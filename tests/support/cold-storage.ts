// A shortest solution to each level of Cold Storage, one letter to a step.
export const SOLUTIONS = {
  'first-shift': 'eeesesee',
  'round-the-corner': 'seeesenssee',
  'one-at-a-time': 'eseewnwwwseeesss',
  'thin-ice': 'eeswss',
  'the-rink': 'ennwseswnnee',
  doorstop: 'eeeenswwwwnnen',
  'red-tape': 'neseneeeeesenswss',
  'elbow-room': 'swssenwnwnwssneeeneee',
  'brake-test': 'sennswnneeewsene',
  'not-so-fast': 'wnwnewwnneswseseenweneee',
  'three-of-a-kind': 'sswwswnwsnneseneessee',
  'the-long-way': 'neeswwneswnnwneeesennenwee',
  'on-loan': 'wneennwsnwwswsseenewseennwneessesweee',
  'figure-skating': 'esenwenwwwswsennesswwnwseswweee',
  'back-door': 'sewneessnesseswwwswnnwsseennsenenwnwwesee',
  'last-delivery': 'wneswswneeesenennwsswseenwwneeswsenwwseewneesenwsenesenee',
};
