// The contract between the routing route, the dispatcher and `inPage`. It lives here so that none imports another.
import type { RoutingRequest, RoutingResult, Settings } from '../../wire.js'

/** The body that requests a `PageSetup`. While the flag is on, the route's result includes it as `setup`. */
export const SETUP_REQUEST = { wants: 'setup' }

/** The configuration with which a page decides as the server would. It excludes the `model` settings. */
export interface PageSetup {
  /** The server's `getCoreId()`. */
  core: string
  settings: Partial<Settings>
  hasModel: boolean
  hasCatalog: boolean
}

/** A result, and where it was computed. */
export interface RoutingResponse {
  result: RoutingResult
  ranIn: 'page' | 'server'
}

/** Routes a request. A turn that runs in the page returns synchronously. */
export type Transport = (request: RoutingRequest) => RoutingResponse | Promise<RoutingResponse>

/** A dispatcher's connection to the routing route. */
export interface ServerConnection {
  /** Rejects with an error that has the response's `status`, if there was a response. */
  send(request: RoutingRequest): Promise<RoutingResult & { setup?: PageSetup }>
  /** No request may be sent while this returns true. */
  isDisabled(): boolean
  onError(error: unknown): void
}

/** Creates a transport that routes in the page when possible, and on the server otherwise. */
export type InPage = (server: ServerConnection) => Transport

/** Whether the route answered that the feature flag is off. */
export function isDisabledResult({ decision }: RoutingResult): boolean {
  return decision.type === 'pass' && decision.reason === 'disabled'
}
