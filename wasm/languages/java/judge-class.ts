/** The class that a harness adds, and whose `main` calls the function. */
export const judgeClass = "FlipbeamJudge";
