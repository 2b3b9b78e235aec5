# The sheet that `kitpress calibrate` prints. Its cross lies at the centre of the paper, which no flip moves.
format: 1
title: "+"  # no word, so that the sheet is whole in every language that Kitpress has words for
components:
  sheet: {kind: sheets, size: page, title: "+"}
