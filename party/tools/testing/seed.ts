import fc from 'fast-check';

// Property tests explore the same cases on every run; FC_SEED picks others.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1999) });
