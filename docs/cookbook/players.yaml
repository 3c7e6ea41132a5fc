title: Players
source: Common mechanics
