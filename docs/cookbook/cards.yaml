title: Cards and bags
source: Common mechanics
