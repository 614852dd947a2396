import { type Job, PRIORITIES, type Priority } from "./job";

/** Waiting jobs, by priority and then by arrival. Those settled meanwhile drop out. */
export class JobQueue {
  private readonly lanes: Record<Priority, Job[]> = {
    tap: [],
    table: [],
    bot: [],
    verdict: [],
    review: [],
    backlog: [],
  };

  get waiting(): Job[] {
    return PRIORITIES.flatMap((priority) => this.lanes[priority]).filter((job) => !job.settled);
  }

  add(job: Job): void {
    this.lanes[job.priority].push(job);
  }

  /** Returns a job to the head of its lane. */
  putBack(job: Job): void {
    this.remove(job);
    this.lanes[job.priority].unshift(job);
  }

  remove(job: Job): void {
    const lane = this.lanes[job.priority];
    this.lanes[job.priority] = lane.filter((other) => other !== job && !other.settled);
  }
}
