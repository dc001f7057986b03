<script setup>
import { gardenFence } from 'snake-arcade';
import { SnakeGame } from 'snake-arcade/vue';
import { ref } from 'vue';

const fenced = ref(true);
const eaten = ref(0);
</script>

<template>
  <SnakeGame preset="garden" :map="fenced ? gardenFence : undefined" @snake-eat="eaten++" />
  <p>Eaten in all: <output>{{ eaten }}</output></p>
  <label><input v-model="fenced" type="checkbox"> Fence</label>
</template>
