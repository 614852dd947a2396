/** Room for some 300,000 hands. A backup is read whole, and a phone must be able to hold it. */
export const MOST_BACKUP_MB = 300;
