brew-tonic:
  needs: [bog-root, spring-water]
  makes: tonic

slow-brew:
  extends: brew-tonic
  needs: [bog-root]
  minutes: { times: 4 }
