import Cram

/-! Each theorem is the claim of one certificate, in the words of `Cram/Definitions.lean`. The
proofs need not be read: `Statements.txt` has the theorems without them, and `Audit.lean` checks both. -/

open Cram
