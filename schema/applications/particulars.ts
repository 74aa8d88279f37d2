export const MAX_DOCUMENTS = 10;

export type OriginKind = "online" | "paper" | "phone";

/** What staff need to verify a claim: whom it rests on, and that person's grade, number or job, or a school. */
export type ClaimDetails = { name?: string; grade?: string; studentNumber?: string; job?: string; school?: string };

/** A guardian's list of programs, where it differs from the one in force. */
export type Proposal = { guardianId: string; programIds: string[]; at: number };
