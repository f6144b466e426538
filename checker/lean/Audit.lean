import Lean

/-! The gate of an export: `lean --run Audit.lean`, in its folder, exits with 0 only if every
statement of `Statements.txt` is proved.

`lake build` alone is no such gate, since a Lean file can declare axioms, switch the kernel off, give
a word another meaning, or have a definition compiled as something else. So this builds the project,
and then takes from `Theorems.lean` nothing but proof terms. It stops after the first step that finds a fault. -/

open Lean

abbrev Faults := Array String

def require (faults : Faults) : IO Unit :=
  unless faults.isEmpty do throw (.userError ("\n".intercalate faults.toList))

/-- Lake and `leanchecker` would take on a module for each core, and each needs most of a gigabyte. -/
def lake (args : Array String) : IO Unit := do
  let env := #[("LEAN_NUM_THREADS", (← IO.getEnv "LEAN_NUM_THREADS") <|> some "2")]
  if (← (← IO.Process.spawn { cmd := "lake", args, env }).wait) != 0 then
    require #[s!"lake {" ".intercalate args.toList} has failed"]

/-! ## Compiled code is the definition that it stands for -/

/-- The attributes that put other code in the place of a definition, or run it on import. -/
def swaps : List (Name × String) :=
  [(Compiler.implementedByAttr.ext.name, "implemented_by"), (externAttr.ext.name, "extern"), (exportAttr.ext.name, "export"),
   (Compiler.CSimp.ext.ext.name, "csimp"), (regularInitAttr.ext.name, "init"), (builtinInitAttr.ext.name, "builtin_init")]

/-- Reads a built module and those of the project that it imports, and runs none of their code.
Without the package `Lean` they can hold no metaprogram, which could declare or compile anything. -/
partial def readModules (module : Name) (read : NameMap ModuleData := {}) : IO (NameMap ModuleData) := do
  if read.contains module || [`Init, `Std].contains module.getRoot then return read
  unless module.getRoot == `Cram do require #[s!"{module} is imported"]
  let (data, _) ← readModuleData (← findOLean module)
  if data.isModule then require #[s!"{module} keeps a part of itself private"]
  data.imports.foldlM (fun read i => readModules i.module read) (read.insert module data)

def swapsIn (module : Name) (data : ModuleData) : Faults :=
  data.entries.filterMap fun (extension, entries) => do
    guard !entries.isEmpty
    return s!"{module} uses the attribute {← swaps.lookup extension}"

/-- Lean compiles `f` from `f._unsafe_rec` if there is one. It makes that itself, of a recursive
definition, and marks it in a way that no command can. -/
def codeFault (c : ConstantInfo) : CoreM (Option String) := do
  let some original := Compiler.isUnsafeRecName? c.name
    | return if c.isUnsafe || c.isPartial then some s!"{c.name} is unsafe or partial" else none
  let isOpaque := (← getEnv).find? original matches some (.opaqueInfo _) -- no proof can tell what it is
  if c.isPartial && (isOpaque || (← Meta.isRecursiveDefinition original)) then return none
  return some s!"{c.name} is not Lean's own copy of a recursive definition"

/-! ## The theorems are those that were exported -/

structure Stated where
  name : Name
  signature : Syntax
  deriving BEq

/-- By these a proof could run a program, or change how it is checked. -/
def escapes : List String := ["unsafe", "@[", "set_option", "run_tac", "by_elab"]

/-- Parses a file that must hold theorems and comments alone, and runs nothing of it. -/
def theoremsOf (env : Environment) (file text : String) (linesBefore := 0) : IO (Array Stated) := do
  let input := Parser.mkInputContext text file
  let mut (header, state, messages) ← Parser.parseHeader input
  let mut (stated, faults) : Array Stated × Faults := (#[], #[])
  unless header matches `(Parser.Module.header| import Cram) do faults := faults.push s!"{file} must import Cram, and nothing else"
  repeat
    let (command, next, more) := Parser.parseCommand input { env, options := {} } state messages
    (state, messages) := (next, more)
    if command.isOfKind ``Parser.Command.eoi then break
    let line := (input.fileMap.toPosition (command.getPos?.getD 0)).line - linesBefore
    if let some word := command.find? fun s => s.isAtom && escapes.contains s.getAtomVal then
      faults := faults.push s!"{file}:{line}: {word.getAtomVal} is not allowed"
    else match command with
      | `($[$_:docComment]? theorem $name:ident $signature:declSig := $_) => stated := stated.push ⟨name.getId, signature⟩
      | `(open Cram) => pure ()
      | _ => unless command.isOfKind ``Parser.Command.moduleDoc do faults := faults.push s!"{file}:{line}: only a theorem is allowed"
  require (faults ++ (← messages.toArray.mapM fun m => Message.toString { m with pos.line := m.pos.line - linesBefore }))
  return stated

/-- Each ends at a blank line. There is no comment, in which a statement could stand unproved. -/
def readStatements (definitions : Environment) : IO (Array Stated) := do
  let text := (← IO.FS.readFile "Statements.txt").crlfToLf
  if text.contains "/-" || text.contains "--" then require #["Statements.txt has a comment"]
  let statements := (text.splitOn "\n\n").filter (!·.trimAscii.isEmpty)
  -- The import has a line of its own, since the later lines of a theorem must lie to the right of its start.
  theoremsOf definitions "Statements.txt" (String.join ("import Cram\n" :: statements.map (· ++ " := sorry\n\n"))) 1

def differences (exported stated : Array Stated) : Faults :=
  (if exported.isEmpty then #["Statements.txt has no theorem"] else #[]) ++
  (exported.filter (!stated.contains ·)).map (s!"{·.name} is not in Theorems.lean as it was exported") ++
  (stated.filter fun s => exported.all (·.name != s.name)).map (s!"{·.name} was not exported")

/-- What a statement means where only `Cram/Definitions.lean` is known, so that no notation, instance or name of another file bears on it. -/
def Stated.meaning (s : Stated) : MetaM Expr := Elab.Term.TermElabM.run' <| Elab.Term.withoutErrToSorry do
  let (binders, type) := Elab.expandDeclSig s.signature
  let known ← getEnv
  let meaning ← Elab.Term.elabBinders binders.getArgs fun letters => do
    let type ← Elab.Term.elabType type
    Elab.Term.synthesizeSyntheticMVarsNoPostponing
    instantiateMVars (← Meta.mkForallFVars letters type)
  unless meaning.getUsedConstants.all known.contains do throwError "the statement of {s.name} makes definitions of its own"
  return meaning

/-! ## They rest on the standard axioms, and on runs that come out true -/

def standard : List Name := [``propext, ``Classical.choice, ``Quot.sound]

/-- `native_decide` runs a term, and adds the axiom that it is `true`. Anybody can write such an axiom,
so the term is compiled and run again, where only the library is known. -/
unsafe def runsTrue (c : ConstantInfo) : MetaM Bool := do
  let some (_, term, .const ``Bool.true _) := c.type.eq? | return false
  unless term.getUsedConstants.all (← getEnv).contains do return false
  Meta.evalExpr Bool (mkConst ``Bool) term (checkMeta := false)

/-- Adds the axioms that a constant rests on. `own` has the constants of `Theorems.lean`. -/
partial def gatherAxioms (own : NameMap ConstantInfo) (name : Name) : StateT (NameSet × NameSet) CoreM Unit := do
  if (← get).1.contains name then return
  modify fun (seen, axioms) => (seen.insert name, axioms)
  let found ← match own.find? name with
    | none => collectAxioms name
    | some c => c.getUsedConstantsAsSet.forM (gatherAxioms own) *> pure (if c.isAxiom then #[name] else #[])
  modify fun (seen, axioms) => (seen, found.foldl .insert axioms)

def otherAxioms (name : Name) (axioms : List Name) : Faults :=
  (axioms.filter (!standard.contains ·)).toArray.map (s!"{name} rests on the axiom {·}")

def checkLibrary (library : NameMap ModuleData) : MetaM Unit := do
  let mut faults := #[]
  for (_, data) in library do
    for c in data.constants do
      faults := faults ++ (← codeFault c).toArray ++ otherAxioms c.name (← collectAxioms c.name).toList
  require faults

/-- Returns a line for each theorem, which says what it rests on. -/
unsafe def checkTheorems (built : ModuleData) (meanings : Array (Name × Expr)) : MetaM (Array String) := do
  let own : NameMap ConstantInfo := built.constants.foldl (fun own c => own.insert c.name c) {}
  let mut (lines, faults) : Array String × Faults := (#[], swapsIn `Theorems built)
  unless built.imports.all ([`Init, `Cram].contains ·.module) do faults := faults.push "Theorems is built on more than Cram"
  for c in built.constants do
    faults := faults ++ (← codeFault c).toArray
    if c.isAxiom && !(← runsTrue c) then faults := faults.push s!"{c.name} is an axiom, and not a run that comes out true"
  for (name, meaning) in meanings do
    let env ← getEnv
    unless (own.find? name).any fun c => c.isTheorem && Kernel.isDefEq env {} c.type meaning matches .ok true do
      faults := faults.push s!"{name} is not proved as Cram/Definitions.lean would have it read"
      continue
    let (_, _, axioms) ← (gatherAxioms own name).run ({}, {})
    let (runs, axioms) := (axioms.toArray.qsort Name.lt).toList.partition own.contains
    faults := faults ++ otherAxioms name axioms
    lines := lines.push s!"{name}: {axioms}{if runs.isEmpty then "" else ", and compiled code"}"
  require faults
  return lines

/-! ## The steps -/

unsafe def load (module : Name) : IO Environment := do
  enableInitializersExecution
  importModules #[{ module }] {} (loadExts := true)

def within (env : Environment) (action : MetaM α) : IO α :=
  (·.1) <$> action.run'.toIO { fileName := "", fileMap := default, maxHeartbeats := 0, options := maxRecDepth.set {} 100000, openDecls := [.simple `Cram []] } { env }

unsafe def audit : IO Unit := do
  if ← System.FilePath.pathExists "lakefile.lean" then require #["lakefile.lean is no part of an export, and would take the place of lakefile.toml"]
  lake #["build", "Cram:shared"]
  searchPathRef.set ((← getBuiltinSearchPath (← findSysroot)) ++ [(".lake" / "build" / "lib" / "lean" : System.FilePath)])
  let library ← readModules `Cram
  require (library.foldl (fun faults module data => faults ++ swapsIn module data) #[])
  loadDynlib (← IO.Process.run { cmd := "lake", args := #["query", "Cram:shared"] }).trimAscii.copy
  let env ← load `Cram
  within env (checkLibrary library)

  let definitions ← load `Cram.Definitions
  let exported ← readStatements definitions
  require (differences exported (← theoremsOf env "Theorems.lean" (← IO.FS.readFile "Theorems.lean")))
  let meanings ← within definitions (exported.mapM fun s => return (s.name, ← s.meaning))

  lake #["build", "Theorems"]
  let lines ← within env (checkTheorems (← readModuleData (← findOLean `Theorems)).1 meanings)
  for module in ["Theorems", "Cram"] do lake #["env", "leanchecker", module]
  lines.forM IO.println
  IO.println s!"PROVED: every statement of Statements.txt, {lines.size} in all, by Lean {versionString}"

/-- It is `unsafe` so that it may load and run the library. No theorem rests on it. -/
unsafe def main (args : List String) : IO UInt32 := do
  try
    unless args.all (· == "Theorems") do require #["only Theorems can be audited"]
    audit
    return 0
  catch fault =>
    IO.eprintln s!"{fault}\nNOT PROVED"
    return 1
