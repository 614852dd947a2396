import { type Job, PRIORITIES, type Priority } from "./job";

/** Waiting jobs, by priority and then by arrival. Those settled meanwhile drop out. */
export class JobQueue {
  private readonly lanes: Record<Priority, Job[]> = { table: [], bot: [], review: [] };

  get length(): number {
    return Object.values(this.lanes)
      .flat()
      .filter((job) => !job.settled).length;
  }

  add(job: Job): void {
    this.lanes[job.priority].push(job);
  }

  /** Returns a job to the head of its lane. */
  putBack(job: Job): void {
    this.lanes[job.priority].unshift(job);
  }

  take(): Job | undefined {
    for (const priority of PRIORITIES) {
      const lane = this.lanes[priority];
      for (let job = lane.shift(); job; job = lane.shift()) {
        if (!job.settled) return job;
      }
    }
    return undefined;
  }
}
