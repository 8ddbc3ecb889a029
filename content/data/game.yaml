# Data alone: with no levels, nothing is played here. `delvewright compile` gives it to your engine.
format: 1
title: Data
