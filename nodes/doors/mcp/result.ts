import type { CallToolResult } from '@modelcontextprotocol/server';
import { wentWrong, type Answer } from '../../core/gate/outcome.ts';
import { answerJsonForMcp } from '../../core/redaction/for-mcp.ts';
import type { Redaction } from '../../core/redaction/redaction.ts';

/** `offset` is given for a tool that has pages. */
export function resultOf(answer: Answer, redaction: Redaction, offset: number | undefined): CallToolResult {
  const text = answerJsonForMcp(answer, redaction, offset);
  return {
    content: [{ type: 'text', text }],
    structuredContent: JSON.parse(text) as Record<string, unknown>,
    isError: wentWrong(answer.status),
  };
}
