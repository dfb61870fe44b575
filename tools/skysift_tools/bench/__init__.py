"""`skysift bench`: accuracy and cost of every policy and its rivals."""
