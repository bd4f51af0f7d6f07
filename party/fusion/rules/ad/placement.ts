/** What a video can be watched for. */
export const PLACEMENTS = ['double', 'revive', 'hatch'] as const;

export type Placement = (typeof PLACEMENTS)[number];

/** The item that a watched video becomes. */
export const videoItem = (placement: Placement): string => `video-${placement}`;
