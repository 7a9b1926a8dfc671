import { does, doesWith, testRunner } from '../rows.js';
import type { ToolEntry } from '../types.js';
import { swiftFormat } from './swift-format.js';
import { swiftformat } from './swiftformat.js';
import { swiftlint } from './swiftlint.js';

export const SWIFT: readonly ToolEntry[] = [
  swiftlint,
  swiftformat,
  swiftFormat,

  testRunner('swift test, tuist test, fastlane scan, fastlane test', { filters: '--filter' }),
  doesWith('test, test-without-building', 'test', 'xcodebuild', {
    refine: ({ argv }) => ({ focused: argv.some((word) => word.startsWith('-only-testing')) }),
  }),
  doesWith(
    '-warnings-as-errors, SWIFT_TREAT_WARNINGS_AS_ERRORS=YES',
    ['build', 'strict-compile'],
    'swift build, xcodebuild',
  ),
  does('clean', 'swift package clean, swift package reset, tuist clean'),
  doesWith('-list, -showsdks, -showdestinations', [], 'xcodebuild'),
  does('build', 'swift build, swiftc, xcodebuild, tuist build, fastlane gym'),
  does('install', 'swift package resolve, pod install, carthage bootstrap, tuist install, mint bootstrap'),
  does('run', 'swift run'),
  does('lint', 'periphery scan, pod lib lint, pod spec lint'),
  does('api-check', 'swift package diagnose-api-breaking-changes'),
  does('generate', 'swiftgen, sourcery, xcodegen, tuist generate'),
  does('publish', 'pod trunk push, fastlane deliver, fastlane pilot, fastlane supply, fastlane release, fastlane beta'),
];
