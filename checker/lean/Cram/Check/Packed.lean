/-! Reads the data of a proof from a string of packed numbers, as `docs/format.md` defines them.
Nothing is proved about this, and nothing need be: each check is sound for any data at all. -/

namespace Cram

/-- Reads on from an offset in a text. -/
abbrev Reader := ReaderT ByteArray (StateM Nat)

class Packed (α : Type) where
  take : Reader α

export Packed (take)

private def digit (c : UInt8) : UInt8 :=
  if c ≥ 97 then c - 71 else if c = 95 then 63 else if c ≥ 65 then c - 65 else if c ≥ 48 then c + 4 else 62

private def number (text : ByteArray) (offset scale value : Nat) : Nat × Nat :=
  if h : offset < text.size then
    let d := digit text[offset]
    let value := value + (d % 32).toNat * scale
    if d < 32 then (value, offset + 1) else number text (offset + 1) (32 * scale) value
  else (value, offset)

instance : Packed Nat := ⟨fun text offset => number text offset 1 0⟩

instance : Packed Int := ⟨do let n : Nat ← take; return if n % 2 = 0 then Int.ofNat (n / 2) else Int.negSucc (n / 2)⟩

instance : Packed Bool := ⟨return (← take) != (0 : Nat)⟩

variable {α β : Type} [Packed α] [Packed β]

instance : Packed (α × β) := ⟨return (← take, ← take)⟩

instance : Packed (Option α) := ⟨do if (← take : Bool) then some <$> take else pure none⟩

/-- A count, and then the items. Each takes a digit at least, which bounds a damaged count. -/
instance : Packed (Array α) where
  take := do
    let count : Nat ← take
    let left := (← readThe ByteArray).size - (← get)
    (min count left).foldM (fun _ _ items => items.push <$> take) #[]

instance : Packed (List α) := ⟨Array.toList <$> take⟩

/-- A part that is read only when it is wanted, and not kept. Its length comes first. -/
abbrev Later (α : Type) := Unit → α

@[noinline] private def readAt (text : ByteArray) (offset : Nat) (_ : Unit) : α := (take text offset).1

instance : Packed (Later α) where
  take := do
    let length : Nat ← take
    let start ← getModify (· + length)
    return readAt (← readThe ByteArray) start

def unpack (text : String) : α := readAt text.toUTF8 0 ()

end Cram
