import type { Shape } from '../types.js';

export const ENGLISH_SHAPES: Record<Shape, RegExp> = {
  'clause-break': /[;；]|\s[—–]\s|[,，] ?(?=use|edit|add|put|change|run|create)|\b(?:instead|because|see)\b/,
  'list-joint': /^(?:, | ?\/ ?|,? (?:or|and|nor) )$/,
  'from-folder': /(?:^|\brun |, )(?:from|in|inside|within) (?:the )?`([^`]+)`(?: directory| folder|[,:])/i,
  'change-request': /\b(?:pull|merge)[ -]requests?\b|\b[PM]Rs?\b/i,
  proposing: /\b(?:open|submit|creat|send|rais|fil)\w{0,5} /i,
  waiver: /\b(?:not|never|n't) (?:required?|needed|block\w*)\b|non-blocking|\bno need\b|n't block|advisory/i,
  'after-merge':
    /\b(?:after|once) (?:\w{1,8} )?(?:[PM]R|(?:pull|merge) request|it|change)(?: is| gets|'s)? merge[sd]\b/i,
  'merge-conflict': /\bmerge (?:conflict|collision)s?/i,
  'contributor-agreement': /\b(?:CLA|DCO)\b|license agreement/i,
  'about-changes': /\b(?:[PM]Rs?\b|CI\b|request|check|test|review|approv|pipeline|maintainer|lint|build|green|lgtm)/i,
  landing: /\bland/i,
  'names-change': /\b(?:merg|[PM]Rs?\b|request|change|commit|patch|code\b|CI\b)/i,
  'numbered-step': /^(?:step )?\d{1,2}\b/i,
  'revision-note': /\((?:updated|added|changed)\)[:：]?$/i,
  aside: /\(e\.g\.[^)]{0,80}\)|\b(?:with|using|via) \w+/,
  'go-as-name': /\bGo\b(?! (?:to|into|through|back|ahead)\b)/,
  'former-column': /^\W{0,3}(?:old|before|previous|former|legacy)\b/i,
  'present-column': /^\W{0,3}(?:new|after|now|current)\b/i,
  'named-repository':
    /\b(?:in|from|of) (?:the )?(?!this|the|our|same|current|main|whole)\S+ repo(?:sitory)?\b(?! root)/i,
  'repository-by-slug': /\brepo(?:sitory)?:? `[\w-]+\/[\w.-]+`|`[\w-]+\/[\w.-]+` repo(?:sitory)?\b/i,
  'development-heading': /\b(?:development|developing|hacking|contributing)$/i,
  'developer-title': /\b(?:developing(?! with| for| on)|contributors?|hacking)\b/i,
  'for-contributors': /git clone|contributors|(?:pull|merge) request|this repo|\bour (?:test suite|codebase)/i,
  'for-users': /\byour (?:own )?(?:\w+ )?(?:app|application|project|repo|repository|workflow|site)s?\b/i,
  'interface-page': /\b(?:plugin|extension|(?:open)?api|sdk|webhook|embedding)s?\b/,
};
