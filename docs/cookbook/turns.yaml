title: Turns and fights
source: Common mechanics
