/** The requests behind charts, drills and quizzes. */

export interface TrainingOperations {}
