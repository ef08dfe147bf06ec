"""transcribe.py FOLDER MODEL: reads a language code a line from stdin, and prints what Whisper hears in FOLDER/<line>.npy."""
import os
import sys

import ctranslate2
import numpy as np
from transformers import WhisperProcessor

folder, size = sys.argv[1:]
name = f'openai/whisper-{size}'
converted = f'{sys.prefix}/whisper-{size}'
if not os.path.exists(converted):
    ctranslate2.converters.TransformersConverter(name).convert(f'{converted}.part', quantization='int8', force=True)
    os.rename(f'{converted}.part', converted)

processor = WhisperProcessor.from_pretrained(name)
model = ctranslate2.models.Whisper(converted, compute_type='int8', intra_threads=1)
for line, language in enumerate(sys.stdin.read().split()):
    features = processor(np.load(f'{folder}/{line}.npy'), sampling_rate=16000, return_tensors='np').input_features
    prompt = ['<|startoftranscript|>', f'<|{language}|>', '<|transcribe|>', '<|notimestamps|>']
    [result] = model.generate(
        ctranslate2.StorageView.from_array(np.ascontiguousarray(features)), [prompt], beam_size=1, max_length=100
    )
    print(' '.join(processor.decode(result.sequences_ids[0], skip_special_tokens=True).split()), flush=True)
