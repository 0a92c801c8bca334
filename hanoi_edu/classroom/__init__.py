"""The teacher's chores: start the lab, mark homework, embed a board, check the install."""
