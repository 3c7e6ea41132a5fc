"""Range analysis: proves that no input can make a rule fail, or finds one that does.

A rule is walked with sets of inputs in place of inputs. Where that leaves a doubt, the sets are
halved until each part is safe or a single input shows the fault.
"""

from regelwerk.messages import Domain

_ = Domain("prove")
