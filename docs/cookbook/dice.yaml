title: Dice
source: Common mechanics
