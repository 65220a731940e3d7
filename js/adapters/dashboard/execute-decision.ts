import type { Decision, Option, ReplyReason } from '../../../wire.js'
import { toGroundingAction } from '../../conversation/option-decision.js'
import type { ChatWriter } from './chat-writer.js'
import type { HostDecision } from './host-decision.js'
import { preserveSuggestion, type ResultFields } from './host-result.js'
import type { Command, HostContext, Pass, SuggestionCandidate } from './host-types.js'
import type { ResolvedOptions } from './options.js'
import { addExitData, isConfirmationPill, isHostPill, isSameList } from './pills.js'
import { NOTES_SCOPE, SUGGESTION, toHostOption, toRoutedPill } from './pills.js'
import { activateNotesQuestion, activateOptions, activateStopQuestion } from './write-list.js'
import { incrementTurnCounters, recordSelection, suspendOptions } from './write-list.js'

/** The app's side of one turn. */
export interface Execution<Context extends HostContext> {
  ctx: Context
  writer: ChatWriter
  options: Pick<ResolvedOptions<Context>, 'legacy' | 'retrieval' | 'exitPills' | 'onError'>
  /** Sends `text` as the user's next message. Returns false if the app has no `sendMessage`. */
  forwardRemainder(text: string): boolean
}

type Clarifier = Extract<Decision, { type: 'clarify' }>
type Reply = Extract<Decision, { type: 'reply' }>

const SUGGESTION_REJECTIONS: readonly ReplyReason[] = ['stopped', 'declined', 'nothing_left']

/** Executes `decision` through the app's callbacks, and returns the fields that its call site acts on. */
export async function executeDecision<Context extends HostContext>(
  decision: HostDecision,
  execution: Execution<Context>,
): Promise<ResultFields> {
  const { ctx, writer } = execution
  incrementTurnCounters(ctx)
  if (decision.type === 'clarify' && decision.options.some(isSuggestion)) return repeatSuggestions(decision, execution)
  if (ctx.lastSuggestion) ctx.setLastSuggestion?.(null)

  const fields = await executeAction(decision, execution)
  const remainder = 'remainder' in decision ? decision.remainder : undefined
  if (!remainder) return fields
  // The remainder may depend on the selection, so it is skipped when that was not executed.
  if (decision.type !== 'unsupported') {
    if (execution.forwardRemainder(remainder)) return fields
    // The call site either runs an action or calls the navigate API, never both.
    const hasAction = fields.groundingAction ?? fields.suggestionAction
    if (!hasAction) return { ...fields, handled: false, navigateMessage: remainder, refuseSelection: true }
  }
  writer.printSkipped(remainder)
  return fields
}

async function executeAction<Context extends HostContext>(
  decision: HostDecision,
  execution: Execution<Context>,
): Promise<ResultFields> {
  const { ctx, writer } = execution
  switch (decision.type) {
    case 'select_option':
      return selectOption(decision.option, execution)
    case 'select_options':
      return selectOptions(decision.options, ctx)
    case 'command':
      return runCommand(decision, execution)
    case 'execute_widget_item':
    case 'execute_referent':
      return { ...interruptList(ctx), groundingAction: decision }
    case 'open_panel': {
      const fields = interruptList(ctx)
      await ctx.openPanelDrawer(decision.panelId, decision.panelTitle)
      writer.print(decision.message)
      return fields
    }
    case 'clarify':
      return showClarifier(decision, execution)
    case 'reply':
      return showReply(decision, execution)
    case 'pass':
      return passToHost(decision, execution)
    case 'modify_workspace': {
      const fields = interruptList(ctx)
      await ctx.handleSelectOption(toRoutedPill(decision.pill))
      return { ...fields, handled: true }
    }
    case 'unsupported': {
      const fields = decision.pass ? await passToHost(decision.pass, execution) : interruptList(ctx)
      if (!fields.handled) writer.printUnsupported(decision.label)
      return { ...fields, handled: true }
    }
    case 'missing_name':
      writer.printMissingName()
      return { ...interruptList(ctx), handled: true }
  }
}

async function selectOption<Context extends HostContext>(
  option: Option,
  { ctx, options }: Execution<Context>,
): Promise<ResultFields> {
  // The app asked this question, so its own router handles the answer.
  if (option.type === NOTES_SCOPE) return options.legacy({ ...ctx, trimmedInput: option.label })
  if (isSuggestion(option)) {
    ctx.clearRejectedSuggestions?.()
    return { suggestionAction: { type: 'affirm_single', candidate: getCandidate(option) } }
  }

  recordSelection(ctx, option)
  const clarificationCleared = suspendOptions(ctx)
  const groundingAction = toGroundingAction(option)
  if (groundingAction) return { clarificationCleared, groundingAction }
  await ctx.handleSelectOption(toRoutedPill(option))
  return { clarificationCleared }
}

async function selectOptions(selected: Option[], ctx: HostContext): Promise<ResultFields> {
  const clarificationCleared = suspendOptions(ctx)
  const pills = selected.map(toRoutedPill)
  if (ctx.handleSelectOptions) await ctx.handleSelectOptions(pills)
  else for (const pill of pills) await ctx.handleSelectOption(pill)
  return { clarificationCleared }
}

async function runCommand<Context extends HostContext>(
  command: Command,
  { ctx, writer, options }: Execution<Context>,
): Promise<ResultFields> {
  const fields = interruptList(ctx)
  if (ctx.handleCommand) {
    await ctx.handleCommand(command)
  } else {
    options.onError(new Error(`the router declares the command "${command.name}", but the ctx has no handleCommand`))
    writer.printSkipped(`${command.name} ${command.targets.map(({ label }) => label).join(', ')}`)
  }
  return fields
}

function showClarifier<Context extends HostContext>(
  { reason, message, options, repeated }: Clarifier,
  { ctx, writer, options: { exitPills = [] } }: Execution<Context>,
): ResultFields {
  // The app's router would fail on a router-only pill, and would run a confirmation pill on a loose match.
  const isHostList = options.length > 0 && options.every((pill) => isHostPill(pill) && !isConfirmationPill(pill))
  const pills = options.map(toHostOption)
  if (repeated && isHostList) pills.push(...exitPills.map(addExitData))
  const question = writer.printQuestion(message, pills.length > 0 ? { options: pills } : undefined)

  if (reason === 'which_panel' || reason === 'which_workspace') {
    ctx.setNotesScopeFollowUpActive?.(reason === 'which_workspace')
  }
  if (reason === 'notes_scope') activateNotesQuestion(ctx, question)
  else if (isHostList) activateOptions(ctx, options, question)
  else if (options.length > 0) interruptList(ctx)
  else if (reason === 'confirm_stop') activateStopQuestion(ctx)
  return {}
}

/** The app renders suggestions as its own buttons, and cannot execute them as pills. */
function repeatSuggestions<Context extends HostContext>(
  { message, options }: Clarifier,
  { ctx, writer }: Execution<Context>,
): ResultFields {
  const candidates = options.filter(isSuggestion).map(getCandidate)
  const pills = options.filter((option) => !isSuggestion(option)).map(toHostOption)
  const suggestions = { type: candidates.length === 1 ? 'confirm_single' : 'choose_multiple', candidates }
  writer.printQuestion(message, { suggestions, options: pills.length > 0 ? pills : undefined })
  return preserveSuggestion(ctx)
}

function showReply<Context extends HostContext>(
  { reason, message }: Reply,
  { ctx, writer }: Execution<Context>,
): ResultFields {
  writer.print(message)
  if (ctx.lastSuggestion && SUGGESTION_REJECTIONS.includes(reason)) {
    const rejectedLabels = ctx.lastSuggestion.candidates.map(({ label }) => label)
    ctx.addRejectedSuggestions?.(rejectedLabels)
    return { suggestionAction: { type: 'reject', rejectedLabels, alternativesMessage: message } }
  }
  return reason === 'stopped' || reason === 'list_closed' ? { clarificationCleared: suspendOptions(ctx, 'stop') } : {}
}

async function passToHost<Context extends HostContext>(
  pass: Pass,
  { ctx, options }: Execution<Context>,
): Promise<ResultFields> {
  const wasSuspended = pass.reason === 'command' && suspendOptions(ctx, 'interrupt')
  const retrieved = options.retrieval && (await options.retrieval(ctx, pass))
  // The navigate model selects from the app's `pendingOptions`, so those must be the list that the router offers it.
  const isListOffered = pass.reason === 'unmatched' && isSameList(pass.pendingOptions, ctx.pendingOptions)
  return {
    isNewQuestionOrCommandDetected: pass.reason !== 'unmatched',
    ...retrieved,
    clarificationCleared: wasSuspended || retrieved?.clarificationCleared === true,
    navigateMessage: ctx.trimmedInput,
    refuseSelection: !isListOffered,
    pass,
  }
}

const interruptList = (ctx: HostContext): ResultFields => ({ clarificationCleared: suspendOptions(ctx, 'interrupt') })
const isSuggestion = ({ type }: Option): boolean => type === SUGGESTION
const getCandidate = ({ data }: Option): SuggestionCandidate => data as SuggestionCandidate
