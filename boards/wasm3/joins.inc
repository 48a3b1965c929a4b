// Runs of steps that are done by one routine, which saves three cycles and a word for each step.
// They are the commonest in `make profile`. Any run may be added, but only its last step may be a
// jump, a call or a return, and none may be `stock`.
  join add_SI, put_AI
